foot	
<>path

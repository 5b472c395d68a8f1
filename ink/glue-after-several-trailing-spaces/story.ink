sun   
<>flower

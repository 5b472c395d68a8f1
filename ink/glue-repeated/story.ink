one <><>
<>
<> two
three

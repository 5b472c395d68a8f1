EXTERNAL slow()
Left
~ slow()
<> and right.

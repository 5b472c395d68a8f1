EXTERNAL measure()
The rope
~ temp feet = measure()
<> is {feet} feet.

VAR step = 0
~ step = 1
One.
~ step = 2
Two.

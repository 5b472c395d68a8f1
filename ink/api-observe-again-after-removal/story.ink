VAR n = 0
~ n = 1
One.
~ n = 2
Two.

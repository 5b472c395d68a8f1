EXTERNAL slow()
VAR n = 0
~ n = 1
~ slow()
~ n = 2
Done.

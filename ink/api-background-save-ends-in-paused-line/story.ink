EXTERNAL slow()
VAR n = 0
~ n = 1
One.
~ n += 10
~ slow()
Two: {n}.

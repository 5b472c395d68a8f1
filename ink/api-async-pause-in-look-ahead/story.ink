EXTERNAL slow()
VAR n = 0
One.
~ n++
~ slow()
Two: {n}.

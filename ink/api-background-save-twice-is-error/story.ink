VAR n = 0
One.
~ n = 2
Two.
Three: {n}.

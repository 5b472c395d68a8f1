VAR n = 1
One.
~ n += 1
Now {n}.

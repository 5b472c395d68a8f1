VAR n = 0
First {n}.
~ n += 5
Second {n}.
~ n += 5
Third {n}.

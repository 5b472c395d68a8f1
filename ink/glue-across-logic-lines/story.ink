VAR n = 0
Count
~ n++
~ n++
<> is {n}.

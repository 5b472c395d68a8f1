VAR far = 1
~ temp near = 10
~ swell(near)
~ swell(far)
{near} {far}
== function swell(ref n)
~ double(n)
~ n++
== function double(ref n)
~ n = n * 2

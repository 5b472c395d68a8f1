{f(1, 1)} {f(1, 0)} {f(0, 1)} {f(0, 0)}
=== function f(a, b)
{a:{b:both|first}|{b:second|neither}}

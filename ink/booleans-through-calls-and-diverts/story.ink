VAR lit = false
~ flip(lit)
-> room(same(lit), same(1 > 2))
== room(a, b)
{a} {b} {a != b} {not b}
-> END
== function same(x)
~ return x
== function flip(ref x)
~ x = not x

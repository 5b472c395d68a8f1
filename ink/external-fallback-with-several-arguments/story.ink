EXTERNAL join(a, b, c, d)
{join(1, "two", 3.5, true)}
== function join(a, b, c, d)
~ return "{a}/{b}/{c}/{d}"

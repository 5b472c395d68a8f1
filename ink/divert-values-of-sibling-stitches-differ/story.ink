VAR one = -> inn.bar
VAR two = -> inn.yard
{one == two} {one != two}
=== inn
= bar
-> END
= yard
-> END

CONST HALVES = 2.0
VAR quarters = 4.0
{1 / HALVES} {1 / quarters} {over(8.0)} {1 / ten()}
== function over(n)
~ return 1 / n
== function ten
~ return 10.0

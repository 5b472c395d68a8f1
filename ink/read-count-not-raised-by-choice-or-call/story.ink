-> k
=== k
* [Go]
-
~ f()
{k}
-> END
=== function f
~ return

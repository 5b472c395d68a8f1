~ f()
=== function f
-> k
=== k
Text. -> END

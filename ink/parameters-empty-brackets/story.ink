-> k()
=== k()
In.
-> END

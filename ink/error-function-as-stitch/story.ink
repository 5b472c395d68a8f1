-> k
=== k
Text.
-> END
= function f
More.

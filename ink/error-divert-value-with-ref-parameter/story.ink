VAR to = -> k
Text.
=== k(ref x)
-> END

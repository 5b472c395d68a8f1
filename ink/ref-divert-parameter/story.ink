VAR to = -> a
~ reroute(to)
-> to
=== function reroute(ref -> target)
~ target = -> b
=== a
A -> END
=== b
B -> END

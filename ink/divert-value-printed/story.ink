VAR to = -> dock
Going to {to}.
=== dock
-> END

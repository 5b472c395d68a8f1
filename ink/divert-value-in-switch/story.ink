VAR to = -> b
VAR first = -> a
VAR second = -> b
{ to:
- first: to a
- second: to b
}
=== a
-> END
=== b
-> END

[{id(0)}] [{id(false)}] [{id("")}] [{nothing()}]
=== function id(x)
~ return x
=== function nothing
~ return

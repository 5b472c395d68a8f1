{outer(inner())}
=== function inner
in
~ return 1
=== function outer(x)
out{x}

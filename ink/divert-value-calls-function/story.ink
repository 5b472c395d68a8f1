{apply(-> double, 4)}
=== function apply(-> op, x)
~ return op(op(x))
=== function double(x)
~ return x * 2

{same(6.0) / 4}
=== function same(x)
~ return x

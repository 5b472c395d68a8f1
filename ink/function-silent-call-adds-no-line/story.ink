~ f()
One.
~ f()
Two.
=== function f
~ temp x = 1

{1 + g()}
=== function g
~ f()
~ return 2
=== function f
~ return 50

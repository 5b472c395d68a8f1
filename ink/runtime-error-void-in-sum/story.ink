* [Add] {1 + f()}
=== function f
~ return

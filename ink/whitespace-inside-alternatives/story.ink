{f()}{f()}{f()}
=== function f
[{a | b | c}]

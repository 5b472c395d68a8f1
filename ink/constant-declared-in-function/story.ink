{LIMIT}
=== function f
CONST LIMIT = 9
~ return LIMIT

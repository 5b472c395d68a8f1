VAR score = 0
~ score = 1
~ score = 2
~ score = 3
Scored.

VAR score = 4
~ score = 2 + 2
Same.

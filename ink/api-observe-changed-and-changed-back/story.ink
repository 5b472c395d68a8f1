VAR score = 0
~ score = 5
~ score = 0
Even.

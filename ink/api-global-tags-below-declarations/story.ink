// A comment.
VAR coins = 0
CONST LIMIT = 3
# theme: dark
Start.

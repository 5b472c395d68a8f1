VAR way = 0
Safe.
-> way

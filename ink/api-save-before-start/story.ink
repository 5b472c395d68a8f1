VAR runs = 0
~ runs++
Run {runs}.

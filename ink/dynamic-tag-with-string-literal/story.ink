VAR n = 2
Scene. # {"act " + n} begins

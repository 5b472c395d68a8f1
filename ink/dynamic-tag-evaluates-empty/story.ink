VAR e = ""
Hush. # {e} # kept

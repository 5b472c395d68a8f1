Room \#4 # real

Only line. # one

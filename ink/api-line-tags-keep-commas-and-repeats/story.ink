Boom. # at 3, 4 # shake # shake

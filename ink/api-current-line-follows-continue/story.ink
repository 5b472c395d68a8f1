One. # first
Two.

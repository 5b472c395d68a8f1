One. # first
# second
Two.

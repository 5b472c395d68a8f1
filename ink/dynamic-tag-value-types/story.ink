LIST Flags = (red), (blue)
Signal. # {1.5} # {true} # {Flags}

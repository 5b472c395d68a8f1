Only line.

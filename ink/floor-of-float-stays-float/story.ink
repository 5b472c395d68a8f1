{FLOOR(7.5) / 2}

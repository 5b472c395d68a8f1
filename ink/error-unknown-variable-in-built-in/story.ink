{FLOOR(missing)}

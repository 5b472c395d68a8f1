{FLOAT(7) / 2} {FLOAT(7 / 2)} {FLOAT(0.75)}

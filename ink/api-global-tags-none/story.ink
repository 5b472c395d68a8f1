First line.
# late
Second line.

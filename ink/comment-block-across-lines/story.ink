Before /* one
two
three */ after

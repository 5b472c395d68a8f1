VAR heads = 0
~ SEED_RANDOM(5)
- (top)
~ temp side = "{~H|T}"
~ heads += (top mod 2 == 1) and (side == "H")
{top < 120:-> top}
{heads > 0} {heads < 60}

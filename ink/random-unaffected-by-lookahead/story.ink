~ SEED_RANDOM(11)
~ temp a = RANDOM(1, 9999)
~ temp b = RANDOM(1, 9999)
~ SEED_RANDOM(11)
One.
~ temp c = RANDOM(1, 9999)
Two.
~ temp d = RANDOM(1, 9999)
{a - c} {b - d}

{rolls(1) - rolls(500) != 0} {rolls(500) - rolls(500)}
=== function rolls(seed)
~ SEED_RANDOM(seed)
~ return RANDOM(0, 999) * 1000000 + RANDOM(0, 999) * 1000 + RANDOM(0, 999)

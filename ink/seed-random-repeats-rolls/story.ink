{rolls(9) == rolls(9)}
=== function rolls(seed)
~ SEED_RANDOM(seed)
~ return "{RANDOM(1, 1000)} {RANDOM(1, 1000)} {RANDOM(1, 1000)}"

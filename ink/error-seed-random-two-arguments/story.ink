~ SEED_RANDOM(1, 2)
Text.

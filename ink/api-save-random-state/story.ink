~ SEED_RANDOM(731)
~ temp first = RANDOM(1, 100000)
~ temp second = RANDOM(1, 100000)
~ SEED_RANDOM(731)
~ first = RANDOM(1, 100000)
* [Roll]
- {RANDOM(1, 100000) - second == 0: Same.|Different.}

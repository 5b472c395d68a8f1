~ SEED_RANDOM(7)
~ temp first = RANDOM(1, 100000)
~ temp second = RANDOM(1, 100000)
~ SEED_RANDOM(7)
{RANDOM(1, 100000) == first}
~ temp again = RANDOM(1, 100000)
<> {again == second}

LIST L = (a), (b), (c), (d)
~ temp first = draws(1)
{(first - draws(20) != 0) or (first - draws(300) != 0) or (first - draws(4000) != 0)} {first - draws(1)}
=== function draws(seed)
~ SEED_RANDOM(seed)
~ return digits(9)
=== function digits(n)
{n == 0:
    ~ return 0
}
~ return LIST_VALUE(LIST_RANDOM(L)) + 10 * digits(n - 1)

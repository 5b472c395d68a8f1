LIST L = (a), (b), (c), (d)
~ temp first = draws(1)
{first != draws(20) or first != draws(300) or first != draws(4000)}
=== function draws(seed)
~ SEED_RANDOM(seed)
~ return "{pick()}{pick()}{pick()}{pick()}{pick()}{pick()}"
=== function pick
~ return LIST_RANDOM(L)

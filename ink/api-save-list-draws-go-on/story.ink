LIST die = (a), (b), (c), (d), (e), (f), (g), (h)
~ SEED_RANDOM(4242)
~ draws(3)
~ temp expected = draws(8)
~ SEED_RANDOM(4242)
~ draws(3)
* [Draw]
- {draws(8) - expected}
== function draws(n)
{n == 0:
  ~ return 0
}
~ return LIST_VALUE(LIST_RANDOM(die)) + 8 * draws(n - 1)

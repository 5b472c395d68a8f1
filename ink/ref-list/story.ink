LIST Pack = (map), flint
~ trade(Pack, map, flint)
{Pack}
=== function trade(ref bag, give, take)
~ bag -= give
~ bag += take

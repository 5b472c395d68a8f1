LIST query = RANDOM, other
{query}

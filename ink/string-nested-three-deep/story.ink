VAR n = 2
~ temp s = "a{"b{"c{n}d"}e"}f{n > 1:{"g"}h}i"
{s}

VAR lit = true
{lit}: {lit:bright|dark}

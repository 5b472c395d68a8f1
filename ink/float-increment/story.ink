VAR f = 0.25
~ f++
{f}
~ f--
~ f--
{f} {-f}

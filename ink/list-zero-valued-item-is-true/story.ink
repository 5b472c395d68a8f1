LIST Level = (ground = 0), first
{Level:something|nothing}

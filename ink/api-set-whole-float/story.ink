VAR size = 0.5
{size / 2}

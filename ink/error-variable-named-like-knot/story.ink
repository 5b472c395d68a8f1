VAR cave = 1
{cave}
=== cave
-> END

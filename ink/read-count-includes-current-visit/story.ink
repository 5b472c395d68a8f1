{den}
-> den
=== den
{den}
-> END

{two()}
{two}
== function two
~ return 2

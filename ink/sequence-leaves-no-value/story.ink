{10 + one()}
=== function one
{|}
~ return 1

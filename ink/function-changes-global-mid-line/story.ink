VAR hp = 5
{hp} {hit()} {hp}
=== function hit
~ hp--

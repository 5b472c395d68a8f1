{name()} waves.
=== function name
{" "}
Ada

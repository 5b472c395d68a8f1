// Only once, so that a runtime which falls back to the top does not loop.
{!-> __proto__}
Lost.
-> END
=== __proto__
Arrived.
-> END

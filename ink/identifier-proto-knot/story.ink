-> __proto__
=== __proto__
Arrived.
-> END

-> a
=== a
-> cellar
=== b
= cellar
-> END

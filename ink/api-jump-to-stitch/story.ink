-> END
== inn
= hall
Hall.
-> END
= cellar
Cellar.
-> END

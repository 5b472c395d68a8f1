VAR next = -> inn
-> inn
== inn
~ next = -> cellar
Hall.
-> END
= cellar
-> END

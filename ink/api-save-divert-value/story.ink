VAR next = -> hall
~ next = -> inn.cellar
Set.
-> next
== hall
Hall.
-> END
== inn
= cellar
Cellar.
-> END

Start.
== function exit
~ return -> inn.cellar
== inn
= cellar
-> END

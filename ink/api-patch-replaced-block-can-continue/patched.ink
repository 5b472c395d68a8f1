VAR lit = true
-> cellar
== cellar
Damp.
Dark.
Cold.
Still.
Empty.
-> END

-> lift("Ada") ->
Roof.
-> END
== porter
-> lift("Bo") ->
Cellar.
-> END
== lift(name)
Doors close.
{name} steps out.
->->

Start.
-> cave ->
Outside.
-> END
== cave
Dark.
* [Climb] ->->

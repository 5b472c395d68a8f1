Start.
-> cave ->
Outside.
-> END
== cave
* [Climb] ->->

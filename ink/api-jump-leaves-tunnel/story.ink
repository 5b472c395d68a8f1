-> cave ->
Outside.
-> END
== cave
Dark.
Darker.
->->
== ledge
Ledge.
->->

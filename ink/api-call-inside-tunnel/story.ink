-> cave ->
Outside.
-> END
== cave
Dark.
Darker.
->->
== function depth
~ return 40

-> cave ->
Never.
-> END
== cave
In.
Deeper.
->->
== ledge
Ledge.
* [Back] ->->

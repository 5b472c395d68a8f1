-> menu ->
Back.
* Rest -> nap ->
- Up.
* Stop -> DONE
== menu
* Leave ->->
== nap
and sleep.
->->

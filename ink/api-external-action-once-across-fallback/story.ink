EXTERNAL chime(n)
One.
* ->
- -> bell ->
Two.
-> END
== bell
~ chime(1)
->->

The door
-> creak ->
Silence.
-> END
=== creak
<> creaks.
->->

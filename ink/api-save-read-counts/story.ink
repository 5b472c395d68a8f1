-> well -> well -> room
== well
->->
== room
Resting.
-> corner
= corner
Well {well}, room {room}.
-> END

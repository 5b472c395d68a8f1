-> room
== room
Visit {room}.
-> corner
= corner
Still visit {room}.
-> END
== function idle
~ return 0

-> port
== port
Arrived.
-> END

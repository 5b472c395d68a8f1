Start.
-> END
== chat
* [Reply] -> END

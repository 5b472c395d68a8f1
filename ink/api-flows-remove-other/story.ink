-> END
== phone
* [Answer] -> END
== radio
One.
Two.
-> END

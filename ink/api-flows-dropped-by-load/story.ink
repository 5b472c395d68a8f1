One.
Two.
-> END
== phone
* [Answer] -> END

-> pier
== pier
* [Sail] Away. -> END
* [Stay] Still ashore. -> END

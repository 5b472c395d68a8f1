-> pier
== pier
Gulls.
Ropes.
Tar.
Nets.
* [Sail] Away. -> END
* [Stay] Ashore. -> END

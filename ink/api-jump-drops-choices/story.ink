* [Old] -> END
== away
* [New] Chosen.
- -> END

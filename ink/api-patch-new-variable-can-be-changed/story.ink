VAR gold = 0
-> camp
== camp
Camp.
* [Boast] Nothing.
- -> END

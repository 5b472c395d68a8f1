VAR gold = 0
-> camp
== camp
~ gold = 7
~ gold = 5
Camp.
* [Count] {gold} gold left.
- -> END

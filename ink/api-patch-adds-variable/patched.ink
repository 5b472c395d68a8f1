VAR fame = 3
VAR gold = 0
-> camp
== camp
~ gold = 5
Camp.
* [Count] {gold} gold, {fame} fame.
- -> END

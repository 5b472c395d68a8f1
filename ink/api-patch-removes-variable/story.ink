VAR luck = 0
VAR gold = 0
-> camp
== camp
~ luck = 7
~ gold = 5
Camp.
* [Count] {gold} gold.
- -> END

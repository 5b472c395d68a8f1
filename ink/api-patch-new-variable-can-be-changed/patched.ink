VAR gold = 0
VAR fame = 3
-> camp
== camp
Camp.
* [Boast]
  ~ fame++
  ~ double(fame)
  Fame {fame}.
- -> END
== function double(ref n)
~ n = n * 2

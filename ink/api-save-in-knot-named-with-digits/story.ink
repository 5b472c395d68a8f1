-> 1st_day.2nd_hour
== 1st_day
= 2nd_hour
* [Wake]
- Day {1st_day}, hour {2nd_hour}.
-> END

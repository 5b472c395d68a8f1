-> voyage ->
Home.
-> END
== voyage
-> storm ->
Never.
->->
== storm
->-> repairs(3)
== repairs(days)
In dock for {days} days.
->->

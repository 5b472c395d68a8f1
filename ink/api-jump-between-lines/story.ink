VAR alarms = 0
One.
~ alarms++
Two.
-> END
== away
Alarms {alarms}.
-> END

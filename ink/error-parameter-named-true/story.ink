-> pick(1)
== pick(true)
-> END

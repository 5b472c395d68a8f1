~ chant()
Not reached.
-> END
== function chant
One.
Two.
== away
Away.
Far away.
-> END

-> END
== radio
One.
Two.
-> END

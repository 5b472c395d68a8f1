Main one.
Main two.
-> END
== radio
Radio one.
Radio two.
-> END

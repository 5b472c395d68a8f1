Main one.
Main two.
-> END
== side
Side one.
Side two.
-> END
== function two
~ return 2

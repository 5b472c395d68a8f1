VAR n = 0
~ n = 6
Main.
-> END
== side
~ n = 5
Side.
-> END

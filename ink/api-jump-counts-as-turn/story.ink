-> END
== clock
Turn {TURNS()}.
-> END

Turn {TURNS()}.
== function idle
~ return 0

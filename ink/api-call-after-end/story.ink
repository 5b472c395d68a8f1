Over.
-> END
== function score
~ return 12

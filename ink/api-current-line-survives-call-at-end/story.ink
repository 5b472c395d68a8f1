Curtain. # last
-> END
== function score
~ return 9

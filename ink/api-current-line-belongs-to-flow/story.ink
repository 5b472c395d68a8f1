Main street. # main
More.
-> END
== alley
A cat. # side
-> DONE

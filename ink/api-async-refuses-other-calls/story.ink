EXTERNAL slow()
Start {slow()} end.
-> END
== elsewhere
Lost.
-> END
== function one
~ return 1

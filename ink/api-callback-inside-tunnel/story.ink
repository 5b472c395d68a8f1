EXTERNAL ask(n)
-> cellar(5) ->
Upstairs.
-> END
== cellar(n)
{ask(7)} and {n}.
->->
== function echo(n)
~ return n

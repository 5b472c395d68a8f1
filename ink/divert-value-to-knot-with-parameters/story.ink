VAR next = -> greet
-> next("Ada", 1) ->
~ next = -> part
-> next("Bo")
== greet(name, n)
Hello, {name} {n}.
->->
== part(name)
Bye, {name}.
-> END

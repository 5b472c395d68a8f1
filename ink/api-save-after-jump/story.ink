-> END
== greet(name)
Hello, {name}.
-> END

-> END
== greet(name)
# friendly
Hello, {name}.
-> END

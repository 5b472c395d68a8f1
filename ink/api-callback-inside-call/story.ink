EXTERNAL middle(n)
Story.
== function outer(n)
Going in.
~ return middle(n + 1) * 10
== function inner(n)
~ return n + 100

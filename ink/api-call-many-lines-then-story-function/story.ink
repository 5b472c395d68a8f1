Start.
Sum {add(1, 2)}.
== function add(a, b)
~ return a + b
== function verse
One.
Two {add(1, 1)}.
Three.
~ return add(2, 2)

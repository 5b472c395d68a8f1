~ temp n = 1
Before.
After {n}.
== function work(x)
~ temp n = x * 10
~ bump(n)
~ return n
== function bump(ref n)
~ n++

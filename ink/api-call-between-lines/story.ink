~ temp n = 1
First {n}.
Second {n}.
== function aside(n)
Aside {n}.
~ return n

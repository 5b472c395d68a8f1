~ temp toll = 1
Paid.
== function toll
~ return 2

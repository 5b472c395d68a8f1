~ temp total = 100 + slow(5)
Total {total}.
== function slow(n)
Thinking.
Still thinking.
~ return n

~ temp total = 100 + slow()
Total {total}.
=== function slow
Thinking.
Still thinking.
~ return 5
=== function other
One.
~ return 7

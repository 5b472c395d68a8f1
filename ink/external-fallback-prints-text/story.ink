EXTERNAL play(sound)
Before.
~ play("horn")
After.
=== function play(sound)
(plays {sound})

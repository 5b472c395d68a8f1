EXTERNAL play(sound)
~ play("bell")
One.
~ play("gong")
Two.

EXTERNAL play(sound)
Lightning.
~ storm()
Rain.
== function storm
~ play("thunder")

Story line.
Next line.
== function say(word)
{word}
== function mute
~ return 1

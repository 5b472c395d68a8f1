VAR yes = 2
VAR no = 3
LIST lamp = off, (on)
{yes + no} {lamp} {lamp == off}

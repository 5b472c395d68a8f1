Go {false:-> up|-> down} never
=== up
up. -> END
=== down
down. -> END

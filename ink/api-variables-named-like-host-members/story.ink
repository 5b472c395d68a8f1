VAR length = 1
VAR name = 2
VAR constructor = 3
{length} {name} {constructor}

VAR rope = 1
VAR Rope = 2
{rope} {Rope}

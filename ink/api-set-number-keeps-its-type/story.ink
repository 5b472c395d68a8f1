VAR whole = 0
VAR part = 0.5
{whole / 2} {part / 2}

VAR whole = 0.5
VAR part = 0
{whole / 2} {part / 2}

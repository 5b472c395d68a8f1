LIST mood = calm, cross
VAR now = calm
{now}
~ now = cross

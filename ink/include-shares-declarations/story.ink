INCLUDE library.ink
VAR crew = 3
{rations()} {Diet}

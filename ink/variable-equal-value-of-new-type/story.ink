VAR v = 1
~ v = true
{v}
~ v = 1
{v}

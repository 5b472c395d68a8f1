VAR v = 1
~ v = "one"
{v + v}
~ v = 0.25
{v + v}
~ v = true
{v}

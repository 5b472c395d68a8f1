VAR a = false
VAR b = true
{a || b:either|neither}

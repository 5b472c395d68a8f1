VAR t = true
VAR f = false
{not t or t} {not f and f} {not (f and f)}

VAR t = true
{t + t} {t * false} {-t}

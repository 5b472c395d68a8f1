VAR depth = 1234.5
{depth} {"at " + depth} {"{0.25}"} # {depth}

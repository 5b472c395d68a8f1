VAR e = ""
{e} left {e} right {e}

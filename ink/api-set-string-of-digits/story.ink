VAR code = 0
{code + 1}

VAR code = "none"
{code + 1}

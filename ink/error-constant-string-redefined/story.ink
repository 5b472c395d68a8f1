CONST S = "a"
CONST S = "b"
{S}

VAR s = "  a   b  "
{s}
[{s}] {s == " a b "}

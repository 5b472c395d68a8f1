VAR lit = true
{lit:
  Bright.
else:
  Dark.
}

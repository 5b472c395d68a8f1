Hello {name()}.
=== function name
~ temp who = "Ada"
{true:
  {who}
}

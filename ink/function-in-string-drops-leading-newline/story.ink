~ temp s = "[{name()}]"
{s}
=== function name
{true:
  Ada
}

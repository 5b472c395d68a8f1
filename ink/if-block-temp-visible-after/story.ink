{ true:
  ~ temp t = 4
}
{t}

Start.
== function triangle(n)
{n == 0:
  ~ return 0
}
~ return n + triangle(n - 1)

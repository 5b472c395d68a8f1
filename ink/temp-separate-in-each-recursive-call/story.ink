~ f(3)
=== function f(n)
~ temp mine = n * 10
{ n > 1:
  ~ f(n - 1)
}
{mine}

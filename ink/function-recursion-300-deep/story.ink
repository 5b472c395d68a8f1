{sum(300)}
=== function sum(n)
{ n == 0:
  ~ return 0
}
~ return n + sum(n - 1)

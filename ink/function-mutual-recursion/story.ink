{even(10)} {even(7)}
=== function even(n)
{ n == 0:
  ~ return true
}
~ return odd(n - 1)
=== function odd(n)
{ n == 0:
  ~ return false
}
~ return even(n - 1)

EXTERNAL again(n)
{factorial(4)}
== function factorial(n)
{n <= 1:
  ~ return 1
}
~ temp below = again(n - 1)
~ return n * below

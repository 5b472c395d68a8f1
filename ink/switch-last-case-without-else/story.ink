{10 + pick(3)}
=== function pick(n)
{ n:
- 1: ~ return 1
- ~ return 2
}

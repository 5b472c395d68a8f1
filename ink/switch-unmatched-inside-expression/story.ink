{10 - f(7)}
=== function f(x)
{ x:
- 1: ~ return 100
- 2: ~ return 200
}
~ return 3

{50 - full(1)} {50 - full(9)} {50 - bare(1)} {50 - bare(9)}
== function full(n)
~ temp out = 0
{n:
- 1: ~ out = 10
- else: ~ out = 20
}
~ return out
== function bare(n)
~ temp out = 5
{n:
- 1: ~ out = 30
}
~ return out

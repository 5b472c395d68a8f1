CONST TWO = 2
- (top)
{top < 3:-> top}
{MIN(top, 9)} {MAX(TWO, top)} {MIN(half(top), TWO)} {RANDOM(top, top)}
== function half(n)
~ return n / 2

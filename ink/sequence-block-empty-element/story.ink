- (top)
{ stopping:
-

- Second.
}
Pass {top}.
{top < 2:-> top}

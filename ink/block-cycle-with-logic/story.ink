VAR n = 1
- (top)
{ cycle:
  - ~ n = n * 10
  - ~ n = n + 1
}
{n}
{top < 4:-> top}

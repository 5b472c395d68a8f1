VAR sum = 0
- (top)
{ shuffle stopping:
  - ~ sum += 1
  - ~ sum += 10
  - ~ sum += 100
  - Last, after {sum}.
}
{top < 6:-> top}

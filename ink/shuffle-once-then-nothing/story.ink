VAR sum = 0
- (top)
{ shuffle once:
  - ~ sum += 1
  - ~ sum += 10
  - ~ sum += 100
}
{top < 8:-> top}
{sum}

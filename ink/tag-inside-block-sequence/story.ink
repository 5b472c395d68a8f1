- (top)
{cycle:
- Tick. # left
- # right
  Tock. # loud
}
{top < 3:-> top}

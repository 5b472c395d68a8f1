- (top)
{ cycle:

  - a

  - b

}
{top < 3:-> top}

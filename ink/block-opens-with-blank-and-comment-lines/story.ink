- (top)
{cycle:

  // The tide.

  - In.

  // And back.
  - Out.

}
{top < 3:-> top}

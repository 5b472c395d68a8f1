- (top)
{ stopping:
  - One.
    Still one.
  - Two.
    Still two.
}
{top < 3:-> top}

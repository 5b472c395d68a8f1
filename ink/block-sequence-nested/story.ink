- (top)
{ cycle:
  - { stopping:
      - inner one
      - inner two
    }
  - outer
}
{top < 5:-> top}

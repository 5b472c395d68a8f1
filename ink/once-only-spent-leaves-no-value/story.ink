- (top) {100 + quiet() * 2}
{top < 4:-> top}
== function quiet
{once:
- ~ return 1
- ~ return 2
}
~ return 3

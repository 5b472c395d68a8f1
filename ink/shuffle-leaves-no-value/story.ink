- (top) {100 - pick()}
{top < 3:-> top}
== function pick
~ temp n = 0
{shuffle:
- ~ n = 7
- ~ n = 7
}
~ return n

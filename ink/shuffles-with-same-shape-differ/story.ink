VAR left = 0
VAR differ = false
- (top)
~ left = one()
~ differ = differ or left != another()
{top < 40:-> top}
{differ}
== function one
{shuffle:
- ~ return 1
- ~ return 2
- ~ return 3
- ~ return 4
}
== function another
{shuffle:
- ~ return 1
- ~ return 2
- ~ return 3
- ~ return 4
}

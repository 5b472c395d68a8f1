LIST L = (a), (b), c, (d)
VAR seen = ()
- (draw)
~ seen += LIST_RANDOM(L)
{draw < 100:-> draw}
{seen}

LIST Deck = (a), b, (c), d, (e), f, (g), h, (i), j, (k), l, (m), n, (o), p
VAR hand = ()
- (draw)
~ temp card = LIST_RANDOM(Deck)
~ Deck -= card
~ hand += card
{Deck:-> draw}
{draw}: {hand}

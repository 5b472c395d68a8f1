LIST Deck = (a), b, (c), (d)
VAR hand = ()
- (draw)
~ temp card = LIST_RANDOM(Deck)
~ Deck -= card
~ hand += card
{Deck:-> draw}
{draw}: {hand}

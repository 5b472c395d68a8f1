LIST Suit = clubs, hearts, spades
{LIST_ALL(hearts)} {LIST_MAX(LIST_ALL(clubs))}

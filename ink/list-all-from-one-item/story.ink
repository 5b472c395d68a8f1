LIST Suit = clubs, hearts, spades
{LIST_ALL(hearts)}

LIST Coin = crown = 60, penny = 1, shilling = 12
~ Coin = (shilling, crown)
~ Coin += penny
{Coin}

LIST coin = (penny = 1), (nickel = 5), (dime = 10), (quarter = 25)
VAR top = dime
{LIST_RANGE(coin, 2, top)}
{LIST_RANGE(coin, nickel, 24)}
{LIST_RANGE(coin, top, top)}
{LIST_RANGE(coin, 2, 3) == ()}

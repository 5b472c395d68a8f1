LIST coin = penny = 1, nickel = 5, dime = 10
VAR purse = ()
{purse}; {LIST_VALUE(LIST_MAX(purse))}; {purse ? penny}

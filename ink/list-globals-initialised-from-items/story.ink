VAR one = rye
VAR two = drink.ale
VAR three = (rye, drink.tea)
LIST bread = rye, spelt
LIST drink = tea = 3, ale
{one}; {two}; {three}; {LIST_ALL(one)}

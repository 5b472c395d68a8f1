LIST fruit = apple, pear
VAR basket = (apple)
{LIST_COUNT(basket)} of {LIST_ALL(basket)}

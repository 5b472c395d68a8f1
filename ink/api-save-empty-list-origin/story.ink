LIST fruit = apple, pear
VAR basket = (apple)
~ basket -= apple
Emptied.
{LIST_COUNT(basket)} of {LIST_ALL(basket)}

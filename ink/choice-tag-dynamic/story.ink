VAR cost = 3
* Buy # costs {cost} coins [now # only {cost}] it
- Sold.

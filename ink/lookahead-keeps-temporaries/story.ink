~ temp t = 1
Start.
~ t = t * 3
Now {t}.

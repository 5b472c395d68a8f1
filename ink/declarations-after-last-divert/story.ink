-> inn.bar
== inn
= bar
{ale} {PRICE} {mood} {tip()}
-> END
VAR ale = "stout"
CONST PRICE = 4
LIST mood = (merry), glum
EXTERNAL tip()
== function tip
~ return 2

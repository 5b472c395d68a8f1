-> well
== well
Visit {well}, {TURNS_SINCE(-> drink)}.
+ (drink) [Drink] -> again
== again
-> well

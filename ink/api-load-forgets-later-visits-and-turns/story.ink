- (top)
{cave} {TURNS()} {TURNS_SINCE(-> cave)} {a|b|c}
+ [Stay] -> top
+ [Enter] -> cave
== cave
-> top

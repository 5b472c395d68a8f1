-> farm
== farm
- (gate) Gate.
{gate < 2:-> barn}
-> road
= barn
Barn {farm.gate}.
-> farm.gate
== road
Road {farm.gate}.
-> END

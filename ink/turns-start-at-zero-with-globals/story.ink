VAR a = 1
LIST tide = (low), high
{TURNS()}
* [Wait]
- {TURNS()}

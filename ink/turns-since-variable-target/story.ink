VAR place = -> pier
{TURNS_SINCE(place)}
-> pier
=== pier
* [Wait]
- {TURNS_SINCE(place)}
-> END

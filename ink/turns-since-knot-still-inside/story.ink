-> k
=== k
* [Go] -> s
= s
{TURNS_SINCE(-> k)} {TURNS_SINCE(-> s)}
-> END

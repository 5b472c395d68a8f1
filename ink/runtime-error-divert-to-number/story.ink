VAR to = -> k
~ to = 3
* [Go] -> to
=== k
Never. -> END

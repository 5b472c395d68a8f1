-> outer ->
Skipped.
-> END
=== outer
-> inner ->-> away
=== inner
Inner.
->->
=== away
Away.
-> END

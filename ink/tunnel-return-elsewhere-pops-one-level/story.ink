-> outer ->
Top.
-> END
=== outer
-> inner ->
Never.
->->
=== inner
->-> detour
=== detour
Detour.
->->

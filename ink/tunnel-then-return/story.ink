-> outer ->
Top.
-> END
=== outer
-> inner ->->
=== inner
Inner.
->->

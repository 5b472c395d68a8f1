-> outer
=== outer
~ temp t = "outer"
-> inner ->
{t}
-> END
=== inner
~ temp t = "inner"
{t}
->->

-> forge(2) ->
-> END
== forge(heat)
~ temp blows = 0
~ strike(heat, blows)
~ strike(heat, blows)
{heat} {blows}
->->
== function strike(ref heat, ref blows)
~ heat += 10
~ blows++

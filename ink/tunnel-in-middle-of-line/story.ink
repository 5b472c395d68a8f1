I see -> what ->
<> ahead.
-> END
=== what
land ->->

-> inn(1)
== inn(bar)
-> END
= bar
-> END

-> go(-> DONE)
== go(-> next)
-> next

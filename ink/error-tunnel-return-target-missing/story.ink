-> well ->
-> END
== well
->-> nowhere

-> well -> well ->
Drew {well} buckets.
-> END
== well
Splash.
->->

VAR health = 10
Start.
~ health = 7
Hit.
Rest.

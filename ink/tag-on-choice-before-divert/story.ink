* We ride # hooves -> road
== road
north. # wind
Later. # dusk
-> END

Start.
-> END
== harbour
# place: coast
# music: gulls
Boats. # not a knot tag
-> END

Leaving.
-> port
== port
# coast
Arrived. # gulls
-> END

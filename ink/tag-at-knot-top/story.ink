-> cove
=== cove
# place
-> beach
= beach
# spot
Sand.
-> END

-> END
== inn
# indoors
Hall.
-> END
= cellar
# dark
Barrels.
-> END

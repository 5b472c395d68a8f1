# global
-> END
== field
Grass.
# later
More grass.
-> END

VAR seen = 0
VAR way = -> a
LIST kit = map, rope
~ kit += rope
~ way = -> b
~ seen = 1
Done.
-> way
== a
-> END
== b
-> END

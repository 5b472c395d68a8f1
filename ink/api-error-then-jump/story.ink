VAR way = 0
-> way
== rescue
Rescued.
-> END

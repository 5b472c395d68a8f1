Gate.
-> yard
== yard
Yard {yard}.
-> END

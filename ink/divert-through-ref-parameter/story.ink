VAR next = -> home
-> go(next)
=== go(ref -> where)
-> where
=== home
Home.
-> END

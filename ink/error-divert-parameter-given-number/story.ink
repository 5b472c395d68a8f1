-> go(3)
=== go(-> to)
-> to

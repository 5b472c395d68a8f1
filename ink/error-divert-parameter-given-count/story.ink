-> go(home)
=== go(-> to)
-> to
=== home
Home. -> END

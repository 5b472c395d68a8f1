We return at dawn. {two()}
== function two
return 2

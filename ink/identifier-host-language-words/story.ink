VAR toString = 1
-> constructor
=== constructor
~ temp valueOf = 2
{toString} {valueOf} {constructor}
-> END

VAR next = -> inn
{next != -> inn}
=== inn
-> END

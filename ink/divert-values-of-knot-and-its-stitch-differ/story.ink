VAR whole = -> inn
VAR part = -> inn.bar
{whole == part} {part == whole}
=== inn
= bar
-> END

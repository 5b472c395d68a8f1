-> łąka.țărm
=== łąka
= țărm
Shore.
-> END

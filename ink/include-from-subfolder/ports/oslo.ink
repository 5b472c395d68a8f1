=== oslo
Fjord.
-> END

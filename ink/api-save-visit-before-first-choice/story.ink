-> inn
=== inn
* [Wait]
- {TURNS_SINCE(-> inn)}
-> END

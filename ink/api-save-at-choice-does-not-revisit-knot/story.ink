-> inn
=== inn
* [Wait]
- Visits: {inn}
-> END

Which way?
* [North]
* [South]
- -> END

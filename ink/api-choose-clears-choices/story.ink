* Knock.
* Ring.
- Nobody comes.

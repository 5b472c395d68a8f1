Knock.
* [Enter] Welcome.
- -> END

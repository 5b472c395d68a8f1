VAR mood = 0
Well?
~ mood = 1
* [Go] Gone.
- -> END

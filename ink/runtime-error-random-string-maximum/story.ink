VAR most = "six"
* [Roll]
- {RANDOM(1, most)}

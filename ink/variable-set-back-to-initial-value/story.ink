VAR n = 1
~ n = 2
{n}
* [Reset]
~ n = 1
- {n}

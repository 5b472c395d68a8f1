VAR n = 1
* Pay {n}[] then {bump()}{n}
- End.
=== function bump
~ n++

~ ping()
* [Go]
- {TURNS_SINCE(-> ping)}
=== function ping
~ return

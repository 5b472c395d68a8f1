VAR n = 2
* [Ask] {TURNS_SINCE(n)}

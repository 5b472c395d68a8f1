VAR n = 0
* {false} {tick()} {tick()} Hidden
* Shown
- {n}
=== function tick
~ n++
~ return true

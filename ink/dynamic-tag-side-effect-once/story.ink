VAR n = 0
Intro.
# take {next()}
Action {n}.
=== function next
~ n++
~ return n

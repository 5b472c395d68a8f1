-> END
== function show(a, b, c, d)
~ return "{a} {b} [{c}] {d + 1}"

VAR n = 0
{pair(next(), next())} {next() - next()}
=== function next
~ n++
~ return n
=== function pair(a, b)
~ return "{a},{b}"

VAR n = 0
{ next():
- 3: three
- 2: two
- 1: one
}
{n}
=== function next
~ n++
~ return n

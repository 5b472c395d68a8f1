VAR n = 0
- (top) {{add(1)}|{add(10)}|{add(100)}}{n}
{top < 2:-> top}
=== function add(k)
~ n += k

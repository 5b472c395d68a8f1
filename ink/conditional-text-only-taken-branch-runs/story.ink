VAR n = 0
{true:{add(1)}|{add(10)}}{false:{add(100)}}{n}
=== function add(k)
~ n += k

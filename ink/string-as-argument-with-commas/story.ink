{pair("a, b)", "(c: d")}
=== function pair(x, y)
{y}/{x}

EXTERNAL width()
EXTERNAL height()
{width()} by {height()}
== function width
~ return 1
== function height
~ return 2

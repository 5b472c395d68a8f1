~ f()
=== function f
* Pick

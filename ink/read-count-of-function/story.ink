~ f()
~ f()
{f}
=== function f
~ return

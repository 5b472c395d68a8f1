LIST gear = low, mid, top
-> END
== function up(g)
~ return g + 1
== function others(g)
~ return LIST_INVERT(g)

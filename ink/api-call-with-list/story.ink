LIST gear = first, second, third
Start.
== function others(gears)
~ return LIST_INVERT(gears)

VAR n = 0
{1000 - busy()}
== function busy
~ nine()
~ n++
~ n += 2
~ RANDOM(5, 5)
~ return n
== function nine
~ return 9

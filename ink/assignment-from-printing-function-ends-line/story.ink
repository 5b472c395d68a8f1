VAR total = 0
~ total = shout("One")
~ temp more = shout("Two")
~ total += relay()
Total {total + more}.
== function shout(word)
{word}!
~ return 1
== function relay
~ return shout("Three")

EXTERNAL size()
EXTERNAL get(n)
EXTERNAL constructor()
{size()} {get(2)} {constructor()} {keys()}
== function size
~ return 1
== function get(n)
~ return n
== function constructor
~ return 3
== function keys
~ return 4

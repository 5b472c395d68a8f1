CONST DOORS = 3
CONST NAME = "Wren"
VAR left = DOORS
VAR who = NAME
{left:
- DOORS: {who} has {same(DOORS)}.
}
* {DOORS > 2} [{NAME}] {"{NAME}-{DOORS}"}
- {NAME == who}
== function same(n)
~ return n

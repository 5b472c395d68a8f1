~ temp to = route(false)
-> to
=== function route(safe)
{ safe:
  ~ return -> road
}
~ return -> marsh
=== road
Road. -> END
=== marsh
Marsh. -> END

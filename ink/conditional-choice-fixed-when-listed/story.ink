VAR open = true
<- door
~ open = false
-> DONE
=== door
* {open} [Enter] Open is {open}.
  -> END

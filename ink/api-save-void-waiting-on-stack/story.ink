~ temp nothing = idle()
Before.
After.
== function idle
~ return

EXTERNAL ask()
Before {ask()} after. # kept
== function mutter
Mumble. # dropped
Grumble.
~ return 1

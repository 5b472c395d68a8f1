-> END
== town
# outdoors
-> square
= square
# busy
Crowds.
-> END

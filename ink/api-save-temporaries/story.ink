LIST gear = first, second
-> drive("Ada")
== drive(name)
~ temp speed = 2.5
~ temp using = second
Driving.
{name} at {speed} in {using}.
-> END

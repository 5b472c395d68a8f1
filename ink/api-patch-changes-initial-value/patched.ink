VAR toll = 2
VAR purse = 2
-> bridge
== bridge
~ purse = 8
Bridge.
Toll {toll}, purse {purse}.
-> END

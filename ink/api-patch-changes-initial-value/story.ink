VAR toll = 1
VAR purse = 1
-> bridge
== bridge
~ purse = 8
Bridge.
Toll {toll}, purse {purse}.
-> END

-> bell ->
One.
-> bell ->
Two.
-> END
=== bell
Ding.
->->

* [Dig] -> dig ->
* [Rest]
- Dusk.
-> END
=== dig
Mud.
->->

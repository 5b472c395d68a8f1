-> a ->
Top.
-> END
=== a
* A
- -> b ->
Back in a.
->->
=== b
* B
- ->->

-> town.well ->
* {town.well} Saw well
* {town.gate} Saw gate
* {town} Saw town
- -> END
=== town
= gate
->->
= well
->->

VAR steps = 0
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
* ->
  ~ steps++
-
{steps}

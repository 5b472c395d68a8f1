-> nap ->
* [A]
- * [B]
- {TURNS_SINCE(-> nap)}
-> nap ->
{TURNS_SINCE(-> nap)}
-> END
=== nap
->->

* -> nap ->
- Awake.
-> END
=== nap
Zzz.
->->

First.
# one
-> next
== next
Second.
-> cue ->
Third.
-> END
== cue
# two
->->

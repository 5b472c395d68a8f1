LIST L = a
VAR s = "a"
* [Convert] {L(s)}

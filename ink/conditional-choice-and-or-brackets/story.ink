VAR t = true
VAR f = false
* {not (f || f) && (f || t)} Yes
* {not (t or f) and t} No
* {!f} Bang
- End.

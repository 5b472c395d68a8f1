LIST kit = (map)
VAR word = "a"
VAR count = 1
VAR lit = true
~ word = ""
One.
~ count = 0
Two.
~ lit = false
Three.
~ kit = ()
Four.

VAR thing = 0
~ thing = "word"
One.
~ thing = 1.5
Two.
~ thing = true
Three.

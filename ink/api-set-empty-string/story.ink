VAR name = "Ada"
VAR gap = "-"
[{name}] [a{gap}b] {name == ""}

VAR a = "x"
VAR b = "x"
VAR c = "x"
~ a = "2.0"
~ b = "1.5f"
~ c = "[3.0,4.0]"
Set.

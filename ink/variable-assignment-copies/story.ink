VAR a = "oak"
VAR b = ""
~ b = a
~ a += "en"
{a} {b}

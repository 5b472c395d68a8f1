VAR a = 1
VAR b = "two"
* Go # x{a}y{b}z [now # {b}-{a}-{b}] then # {a}{b}{a + 2}

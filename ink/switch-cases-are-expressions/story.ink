CONST TWO = 2
VAR four = 4
{ 4:
- TWO: constant
- TWO + 2: sum
- four: variable
}

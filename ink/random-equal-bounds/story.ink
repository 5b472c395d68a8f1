VAR four = 0
VAR zero = 0
VAR minus = 0
- (roll)
~ four += RANDOM(4, 4)
~ zero += RANDOM(0, 0)
~ minus += RANDOM(-7, -7)
{roll < 20:-> roll}
{four} {zero} {minus}

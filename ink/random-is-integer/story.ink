VAR tens = 0
- (roll)
~ tens += RANDOM(10, 19) / 10
{roll < 200:-> roll}
{tens}

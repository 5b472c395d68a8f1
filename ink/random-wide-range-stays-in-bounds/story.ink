VAR below = 0
VAR outside = 0
~ SEED_RANDOM(1)
- (top)
~ temp roll = RANDOM(-1000000000, 1000000000)
~ below += roll < 0
~ outside += (roll < -1000000000) or (roll > 1000000000)
{top < 100:-> top}
{outside} {below > 0} {below < 100}

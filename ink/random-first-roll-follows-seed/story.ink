LIST Faces = one, two, three, four, five, six, seven
- (top)
~ SEED_RANDOM(top)
~ Faces += Faces(RANDOM(1, 7))
{top < 200:-> top}
{LIST_COUNT(Faces) > 3}

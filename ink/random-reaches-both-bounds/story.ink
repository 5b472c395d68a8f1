LIST Faces = below = 1, low, middle, high, above
- (roll)
~ Faces += Faces(RANDOM(-1, 1) + 3)
{roll < 200:-> roll}
{Faces}

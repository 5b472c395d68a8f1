LIST Mood = calm, cross
~ Mood = 2.5
{Mood} {Mood.cross} {Mood(1)}

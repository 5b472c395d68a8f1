EXTERNAL slow()
VAR laps = 0
Start {slow()} <>
- (lap)
~ laps++
{laps < 300:-> lap}
after {laps} laps.
Next.

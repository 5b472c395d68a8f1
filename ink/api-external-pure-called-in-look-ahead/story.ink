EXTERNAL clock()
Tick.
{clock()} o'clock.

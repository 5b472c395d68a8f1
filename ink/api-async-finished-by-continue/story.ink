EXTERNAL slow()
Start {slow()}{idle(300)} end.
Next.

// A runtime that wrongly keeps a time limit would finish a shorter rest by luck.
=== function idle(laps)
{laps > 0:
    ~ idle(laps - 1)
}

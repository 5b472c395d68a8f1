EXTERNAL beep()
Before{beep()} after.

EXTERNAL beep()
EXTERNAL beep()
Text.

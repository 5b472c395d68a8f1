EXTERNAL beep(pitch)
~ beep(1, 2)

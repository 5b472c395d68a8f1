LIST bag = (rope), lamp
Carrying {bag}.
~ bag += lamp
~ bag -= rope
Now {bag}.

LIST bag = (rope), lamp
~ bag += lamp
Packed.
~ bag = ()
Robbed.

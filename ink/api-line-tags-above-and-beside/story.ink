Opening.
# wide
# slow
The gate creaks. # creak.ogg
Silence.

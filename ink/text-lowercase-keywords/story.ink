var x = 1
list of things
include me
todo: nothing

EXTERNAL number()
{"Room"} {number()}
=== function number
~ return 7

The tide turns. # sea # dusk
Gulls rise.
== function aside
Psst. # whisper
Over here.
~ return 1

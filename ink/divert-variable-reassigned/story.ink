VAR next = -> a
-> next
=== a
A
~ next = -> b.c
-> next
=== b
Wrong. -> END
= c
C
-> END

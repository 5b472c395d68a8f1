-> done
=== done
A -> end
=== end
B -> out
=== out
C
-> END

* a1
* a2
- Then
* b1
* b2
-
* c1
* c2
- End.

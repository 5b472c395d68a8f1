~ outer()
End.
== function outer
One.
~ inner()
Four.
== function inner
Two.
Three.

-> END
== loop
# round
- (top) Again.
-> END
== sum
# maths
~ temp n = 1
-> END
== pass
# through
-> loop

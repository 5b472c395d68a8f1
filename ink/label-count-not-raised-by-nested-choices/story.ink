-> yard
== yard
- (gate) Gate {gate}.
* (cross) [Cross]
  - - (step) Step {step}.
  * * [Climb]
  - - Step {step}, cross {cross}.
- Gate {gate}, yard {yard}.
-> END

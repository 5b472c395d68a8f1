VAR step = 0
One.
~ step++
Two, step {step}.

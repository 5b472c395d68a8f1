LIST moon = new, half, full
-> sky(half)
== sky(phase)
~ temp seen = (new, full)
* [Look]
- {phase + 1}; {LIST_INVERT(seen)}; {LIST_ALL(phase)}
-> END

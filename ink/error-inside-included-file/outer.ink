INCLUDE inner.ink
Outer.

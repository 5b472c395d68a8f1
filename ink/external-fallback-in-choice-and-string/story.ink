EXTERNAL name()
~ temp s = "Dr {name()}"
* [Call {name()}] {s}
- -> END
=== function name
~ return "Voss"

* [Ask]
- {1 == nothing()}
== function nothing
~ return

LIST spells = spark, frost, gale
-> study
== study
~ spells += frost
Study.
* [Recite] {spells}; next {spells + 1}; unknown {LIST_INVERT(spells)}.
- -> END

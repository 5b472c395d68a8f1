LIST spells = spark, frost
-> study
== study
~ spells += frost
Study.
* [Recite] {spells}.
- -> END

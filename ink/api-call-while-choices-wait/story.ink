Well?
* [Tea] Poured.
* [Coffee] Brewed.
- -> END
== function price
~ return 3

Well?
* [Tea] Poured.
* [Coffee] Brewed.
- -> END

* [Tea] Poured.
* [Coffee] Brewed.
- -> END

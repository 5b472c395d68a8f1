* [Flee] -> out
* [Stay]
- (met) Gathered.
- (out) Met {met}.

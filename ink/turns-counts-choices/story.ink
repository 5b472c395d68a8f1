{TURNS()}
-> on
- (on) {TURNS()}
* [A]
- {TURNS()}
* [B]
- {TURNS()}

-> prologue
== prologue
Prologue {prologue}, {TURNS_SINCE(-> prologue)}.
-> hall
== hall
Hall.
* [Wait] Nothing happens.
- -> END

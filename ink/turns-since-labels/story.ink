- (start)
* (ask) [Ask]
* (flee) [Flee]
- {TURNS_SINCE(-> start)} {TURNS_SINCE(-> ask)} {TURNS_SINCE(-> flee)}
* [Wait]
- {TURNS_SINCE(-> start)} {TURNS_SINCE(-> ask)} {TURNS_SINCE(-> flee)}

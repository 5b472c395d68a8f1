- (start)
* ->
- {TURNS()} {TURNS_SINCE(-> start)}

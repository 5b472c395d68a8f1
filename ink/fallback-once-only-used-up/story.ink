- (top)
* ->
  First.
* ->
  Second.
+ ->
  Last.
  -> END
- -> top

- (top)
* ->
  Nothing left.
  -> END
* Crumb
- -> top

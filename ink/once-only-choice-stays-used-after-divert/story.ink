- (top)
* (knock) Knock.
  {knock < 2: -> knock}
  -> top
* [Leave]
  Gone.

* (bow)
  Bow [low]deeply -> court
* (wave)
  [Wave] -> court
- (court) {bow} {wave}

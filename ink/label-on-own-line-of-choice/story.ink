* (wave)
  Wave [back]goodbye
- {wave}

- compile: warning
  at: part.ink:2

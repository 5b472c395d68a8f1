- compile: error
  at: part.ink:5

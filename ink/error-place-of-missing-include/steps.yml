- compile: error
  at: story.ink:2

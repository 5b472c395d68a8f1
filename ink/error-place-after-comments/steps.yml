- compile: error
  at: story.ink:6

- compile: error
  at: story.ink:3

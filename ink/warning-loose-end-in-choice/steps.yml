- compile: warning
  at: story.ink:4

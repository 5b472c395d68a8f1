- compile: warning
  at: story.ink:3

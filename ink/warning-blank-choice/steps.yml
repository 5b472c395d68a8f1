- compile: warning
  at: story.ink:2

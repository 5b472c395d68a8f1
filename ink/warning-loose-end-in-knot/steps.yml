- compile: warning
  at: story.ink:6

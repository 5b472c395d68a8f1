{ 1:
- 2: outer two
- else:
  { 2:
  - 1: inner one
  - 2: inner two
  }
}

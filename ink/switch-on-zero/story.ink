{ 0:
- 1: one
- 0: zero
- else: other
}

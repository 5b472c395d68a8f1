{ 2:
- 1: A
- else: B
- 2: C
}

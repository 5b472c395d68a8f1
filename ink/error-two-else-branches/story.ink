{
- false: A
- else: B
- else: C
}

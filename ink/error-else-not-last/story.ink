{
- false: A
- else: B
- true: C
}

{
- false: A
- B
- true: C
}

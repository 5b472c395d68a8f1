{
- else: A
}

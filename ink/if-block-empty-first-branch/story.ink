{
- true:
- else: Wrong.
}
After.

{ true:
- else: Wrong.
}
After.

{ cycle:
- - First.
- Second.
}

{ stopping:
- First.
  * Inside
- Second.
}
- Gathered.

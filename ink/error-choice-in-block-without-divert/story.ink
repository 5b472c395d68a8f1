{ true:
  * Inside
}
- Gathered.

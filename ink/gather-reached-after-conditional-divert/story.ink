* [Try]
  {false:-> END}
- Gathered.

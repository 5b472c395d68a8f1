* I nodded <>
  slowly.
- End.

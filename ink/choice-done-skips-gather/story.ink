* Stop
  -> DONE
- Never.

* [{verse()}]
- End.
=== function verse
Upper
Lower

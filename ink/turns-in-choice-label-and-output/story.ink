* Turn {TURNS()}
- End.

* Row[ing?]ed away.
- End.

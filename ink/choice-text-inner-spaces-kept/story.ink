* Tea   or   coffee
- End.

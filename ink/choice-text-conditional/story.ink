* Go {true:up|down} [{false:fast|slow}] {true:now|later}
- End.

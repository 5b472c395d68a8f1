Deep.

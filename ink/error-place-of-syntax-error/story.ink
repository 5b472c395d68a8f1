One.

VAR n =
Two.

Left | right.

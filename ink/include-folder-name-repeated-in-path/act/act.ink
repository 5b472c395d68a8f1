Shallow.

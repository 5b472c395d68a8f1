Part.

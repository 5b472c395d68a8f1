Last.

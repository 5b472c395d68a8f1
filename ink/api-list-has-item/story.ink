LIST keys = (iron), brass, ironwood
Jingle.

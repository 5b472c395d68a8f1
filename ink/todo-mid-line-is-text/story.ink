My note said TODO: buy rope.

// see /* here
Shown.
/* // */ Also shown.

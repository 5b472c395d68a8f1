EXTERNAL slow()
Start {slow()} end.

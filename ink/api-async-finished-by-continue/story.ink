EXTERNAL slow()
Start {slow()} end.
Next.

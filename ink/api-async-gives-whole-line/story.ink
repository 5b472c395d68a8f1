EXTERNAL slow()
Start {slow()} end. # both
Next.

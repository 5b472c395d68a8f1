EXTERNAL credits()
The end.
~ credits()

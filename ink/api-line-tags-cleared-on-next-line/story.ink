One. # a
Two.
Three. # b
* [Go # c]
- Four.

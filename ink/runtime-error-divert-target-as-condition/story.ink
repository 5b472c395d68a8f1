VAR to = -> k
* [Test] {to:yes|no}
=== k
-> END

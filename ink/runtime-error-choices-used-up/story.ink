-> k
=== k
Shelf.
* [Take] -> k

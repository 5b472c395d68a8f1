-> k
=== k
Pass.
* -> k

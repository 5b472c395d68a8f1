-> k
=== k
~ return 1

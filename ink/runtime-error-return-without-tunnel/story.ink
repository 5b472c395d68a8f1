Start.
* [On] -> k
=== k
->->

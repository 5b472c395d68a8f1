-> road
== road
The road.
* [Walk] It just stops.

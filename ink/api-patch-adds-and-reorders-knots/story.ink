-> inn
== inn
-> road
== road
Road.
* [On] -> town
== town
Inn {inn}, road {road}.
-> END

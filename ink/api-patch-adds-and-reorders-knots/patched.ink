-> inn
== ferry
-> road
== town
Inn {inn}, road {road}, ferry {ferry}.
-> END
== road
Road.
* [On] -> town
== inn
-> ferry

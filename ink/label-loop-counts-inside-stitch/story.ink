-> track.lane -> track.lane ->
-> END
== track
= lane
- (lap) {track} {lane} {lap}
{lap mod 2 == 1:-> lap}
->->

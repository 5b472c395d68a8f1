<- band
Heard {band}.
-> DONE
== band
* [Listen] Music.
  -> END

Main.
-> END
== radio
<- band("jazz")
* [Off # quiet] -> END
== band(kind)
* [Tune # {kind} # loud] Playing {kind}.
  -> END

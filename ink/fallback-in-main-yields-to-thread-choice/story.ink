-> hub
=== hub
<- chat
* ->
  Alone.
  -> END
= chat
* Chat -> hub

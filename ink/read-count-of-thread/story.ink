<- side
Listed {side}.
-> DONE
=== side
* [Pick] Taken {side}.
  -> END

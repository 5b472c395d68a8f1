* Open
  <- inside
  * * Close -> END
=== inside
* Reach in -> END

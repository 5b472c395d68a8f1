Nobody came, <>
* ->
  so I left.
  -> END

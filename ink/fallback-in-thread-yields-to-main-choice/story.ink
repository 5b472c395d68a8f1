<- idle
* Act
- Acted.
-> END
=== idle
* ->
  Idled.
  -> END

<- offer
Too late.
-> END
=== offer
* Stay -> END

-> porch
== porch
* Knock
  * * Again -> END
  * * Softly
      Nobody comes.
* Leave -> END

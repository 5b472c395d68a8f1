* {false} [Wait]
  <- nowhere
* [Go]
- Gone.

* Ask
  - - (reply) No.
* Beg
  -> reply
- So be it.

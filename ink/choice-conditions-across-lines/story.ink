* {true}
  {true} Both hold
* {true}
  {false} One fails
* Plain
- Done.

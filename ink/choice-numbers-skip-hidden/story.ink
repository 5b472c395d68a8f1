* {false} Hidden
* -> END
* First
* {false} Hidden too
* Second
- Done.

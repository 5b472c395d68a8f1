* Wave[] goodbye.
* [] Say nothing.
- -> END

* {false} A
* {CHOICE_COUNT() < 2} B
* {CHOICE_COUNT() < 2} C
* {CHOICE_COUNT() < 2} D
- End.

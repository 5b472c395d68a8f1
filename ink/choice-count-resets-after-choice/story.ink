* [Seen {CHOICE_COUNT()}]
* [Seen {CHOICE_COUNT()}]
- Now {CHOICE_COUNT()}.

* -> END
* [Count {CHOICE_COUNT()}]
- End.

* [Walk] Walked.
- -> END
== phone
* [Answer] Answered.
* [Ignore] Ignored.
- -> END

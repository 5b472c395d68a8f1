* [ Knock ]
- Done.

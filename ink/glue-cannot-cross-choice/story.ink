Shown.
* [Go] <> joined?
- End.

Ready?
* [Yes] Off we go.
- -> END
== again
Once more.
-> END

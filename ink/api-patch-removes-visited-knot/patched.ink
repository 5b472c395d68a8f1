-> hall
== hall
Hall.
* [Wait] A bell rings.
- -> END

-> desk
== desk
Desk.
* [Read] -> desk
* [Write] -> desk
+ [Wait] -> desk
* [Sleep] -> END

-> porch
== porch
* Knock -> END
* Wait

Which way?
* [Left] -> END
* [Right] -> END
== function two
~ return 2

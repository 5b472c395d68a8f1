-> END
== talk(who)
Hello, {who}.
* [Bye] Bye, {who}.
  -> END

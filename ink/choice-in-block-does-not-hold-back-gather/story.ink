-> hall
== hall
{true:
  * [Left] -> leave
}
- The hall is cold.
* [Right] -> leave
== leave
Gone.
-> END

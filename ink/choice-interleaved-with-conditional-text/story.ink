{true:
  * [Oars] -> shore
}
The boat leaks.
{true:
  * [Bucket] -> shore
}
It leaks badly.
* [Swim] -> shore
== shore
Ashore.
-> END

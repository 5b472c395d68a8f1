-> pier
== pier
* [Jump] Splash.
* [Leave] -> END

EXTERNAL friend()
Who?
* [Ask {friend()}] -> END

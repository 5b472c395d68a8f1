EXTERNAL slow()
Pick.
* [First] -> END
* {slow()} [Second] Taken. -> END

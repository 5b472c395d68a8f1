-> fork
== fork
Fork.
* [North] Snow. -> END
* [East] Sea. -> END
* [South] Sand. -> END

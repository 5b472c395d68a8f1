-> fork
== fork
Fork.
* [North] Snow. -> END
* [South] Sand. -> END

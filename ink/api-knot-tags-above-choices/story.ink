-> END
== menu
# modal
* [Start] -> END
* [Quit] -> END

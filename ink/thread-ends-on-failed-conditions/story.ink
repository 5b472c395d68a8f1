<- side
Main.
-> END
=== side
Side.
* {false} Never -> END

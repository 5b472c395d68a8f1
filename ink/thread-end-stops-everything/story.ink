<- side
Never.
* Nor this -> END
=== side
Side.
-> END

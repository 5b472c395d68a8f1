-> square
== square
Square.
<- stall("figs")
* [Leave] Gone. -> END
== stall(ware)
* [Buy] Some {ware}. -> END

<- side
* [Stay #here] -> END
== side
* [Go #away] -> END

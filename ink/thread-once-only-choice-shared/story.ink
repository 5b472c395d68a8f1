<- snack(-> park)
-> DONE
- (park) Park.
<- snack(-> park)
* Leave -> END
=== snack(-> back)
* Eat -> back

LIST Bag = (rope)
* {-1} negative
* {0} zero
* {0.5} half
* {0.0} float zero
* {Bag} full
* {Bag - rope} empty
- End.

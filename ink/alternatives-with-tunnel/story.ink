- (top) {&-> hum ->|quiet} here.
{top < 2:-> top}
-> END
=== hum
loud <>
->->

VAR top = 2.5
* [Roll] {RANDOM(1, top)}

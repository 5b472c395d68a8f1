* [Roll] {RANDOM(6, 5)}

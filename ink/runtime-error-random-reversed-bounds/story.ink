* [Roll] {RANDOM(6, 1)}

-> END
== inn
= bar
- (round) {inn} {bar} {round}
-> END

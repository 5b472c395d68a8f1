Pick.
* [Sword #sharp #heavy]
* {false} [Wand #magic]
* [Stick]
* [Bow #ranged]
- -> END

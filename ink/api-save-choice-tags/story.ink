* [Sword #sharp #heavy]
* [Stick]
- -> END

* Sigh (loudly)
* \(quietly) Hum
- End.

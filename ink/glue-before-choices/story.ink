I chose <>
* tea
- Good.

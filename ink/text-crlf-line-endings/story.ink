Knock. # door
* Open
- Inside <>
at last.

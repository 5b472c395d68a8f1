* One
  * * Two
  -	-	Inner.
* Other
- Outer.

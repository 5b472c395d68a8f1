- (top)
* [Tea]
  * * [Green] Green.
  * * [Black]
      * * * [Milk] Milk.
* [Cake]
  * * [Plum] Plum.
  - - Cake served.
- Paid.
{top < 2:-> top}

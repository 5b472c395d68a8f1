* Order
  * * Tea
  * * Coffee
  - - With?
  * * Milk
  * * Sugar
* Leave
- Paid.

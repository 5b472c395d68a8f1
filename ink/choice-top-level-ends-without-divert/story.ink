* Stay
  You stay.
* Leave
  You leave.

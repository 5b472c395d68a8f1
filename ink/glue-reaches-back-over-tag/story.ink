Thunder # loud
<> rolls.

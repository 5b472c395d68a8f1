- continue: First 1.
- set: gold
  value: 9
- continue: Then 9.

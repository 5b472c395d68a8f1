- continue: It is dry.
- set: weather
  value: wet
- continue: Now wet.

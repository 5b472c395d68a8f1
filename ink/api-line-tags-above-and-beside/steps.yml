- continue: Opening.
  tags: []
- continue: The gate creaks.
  tags: [wide, slow, creak.ogg]
- continue: Silence.
  tags: []

- knot_tags: greet
  tags: []
- jump: greet
  args: [Ada]
- continue: Hello, Ada.

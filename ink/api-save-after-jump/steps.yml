- jump: greet
  args: [Ada]
- save: slot
- restart: true
- load: slot
- play: Hello, Ada.

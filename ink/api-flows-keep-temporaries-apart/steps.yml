- switch_flow: a
- jump: talk
  args: [Ada]
- play: Hello, Ada.
- switch_flow: b
- jump: talk
  args: [Bo]
- play: Hello, Bo.
- save: slot
- restart: true
- load: slot
- choose: 1
- play: Bye, Bo.
- switch_flow: a
- choose: 1
- play: Bye, Ada.

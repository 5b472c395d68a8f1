- continue: One.
- call: greet
  text: Hello.
- play: |
    Two.
    Main.

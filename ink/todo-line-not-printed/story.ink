First.
TODO: add a { brace -> somewhere
Second.

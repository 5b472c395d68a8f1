LIST Cargo = (tea), (silk)
* [{6 * 7}]
* [{Cargo}]
* [{0.5}]
- End.

- play: Which way?
- can_continue: false
- call: two
  value: 2
- can_continue: false
- current_text: Which way?
- choices: [Left, Right]

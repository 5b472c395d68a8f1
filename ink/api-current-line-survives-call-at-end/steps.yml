- play: Curtain.
- call: score
  value: 9
- can_continue: false
- current_text: Curtain.
- current_tags: [last]

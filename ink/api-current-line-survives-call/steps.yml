- continue: The tide turns.
- call: aside
  text: "Psst.\nOver here."
- current_text: The tide turns.
- current_tags: [sea, dusk]
- can_continue: true
- continue: Gulls rise.
  tags: []

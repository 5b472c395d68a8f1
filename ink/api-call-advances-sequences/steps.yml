- call: count
  text: one
- play: Story says two.
- call: count
  text: three

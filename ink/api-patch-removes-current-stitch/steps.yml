- continue: Attic.
- save: slot
- patch: true
- load: slot
- jump: house
- play: Porch, with 4 gold.
  warning: true

- play: Pick.
  tags: []
- choices:
    - {text: Sword, tags: [sharp, heavy]}
    - {text: Stick, tags: []}
    - {text: Bow, tags: [ranged]}

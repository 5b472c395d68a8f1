- play: Table.
- save: slot
- patch: true
- load: slot
- choose: 1
- play: |
    Cold soup.
    Bed, at last.

- knot_tags: town
  tags: [outdoors]
- knot_tags: town.square
  tags: [busy]

- knot_tags: inn.cellar
  tags: [dark]
- knot_tags: inn
  tags: [indoors]

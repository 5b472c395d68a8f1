- knot_tags: loop
  tags: [round]
- knot_tags: sum
  tags: [maths]
- knot_tags: pass
  tags: [through]

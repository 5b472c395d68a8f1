- knot_tags: field
  tags: []

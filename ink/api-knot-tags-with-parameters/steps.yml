- knot_tags: greet
  tags: []

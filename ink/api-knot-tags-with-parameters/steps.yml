- knot_tags: greet
  tags: [friendly]

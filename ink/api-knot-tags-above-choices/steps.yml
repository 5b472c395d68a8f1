- knot_tags: menu
  tags: [modal]

- knot_tags: field
  tags: []
- global_tags: [global]

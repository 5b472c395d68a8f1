- global_tags: ["title: Tides"]
- knot_tags: dock
  tags: [harbour, night]

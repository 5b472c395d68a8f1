- continue: One.
  tags: ["title: Tides"]
- global_tags: ["title: Tides"]
- continue: Two.
  tags: [late]
- global_tags: ["title: Tides"]

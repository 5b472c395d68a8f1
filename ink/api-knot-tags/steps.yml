- knot_tags: harbour
  tags: ["place: coast", "music: gulls"]
- play: Start.

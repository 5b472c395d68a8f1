- continue: Boom.
  tags: ["at 3, 4", shake, shake]

- {bind: slow, returns: [middle]}
- start_async: true
  calls: [{slow: []}]
- finish_async: Start middle end.
  tags: [both]
  calls: []
- continue: Next.

- {bind: slow, returns: [middle]}
- start_async: true
- continue: Start middle end.
  calls: []

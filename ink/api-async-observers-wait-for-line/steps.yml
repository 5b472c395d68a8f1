- bind: slow
- observe: n
- start_async: true
  observed: []
- finish_async: Done.
  observed: [{n: 2}]

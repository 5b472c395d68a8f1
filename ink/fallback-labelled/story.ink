Before {auto}.
* (auto) ->
- After {auto}.

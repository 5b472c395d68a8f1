-> dive(1) -> END
=== dive(d)
Down {d}.
{ d < 3:
  -> dive(d + 1) ->
}
Up {d}.
->->

-> level(1) ->
Surface.
-> END
== level(depth)
{depth == 1:
  -> level(2) ->
- else:
  Bottom.
}
Leaving {depth}.
->->

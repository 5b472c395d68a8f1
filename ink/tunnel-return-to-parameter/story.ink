-> t(-> shore) ->
Never.
=== t(-> where)
->-> where
=== shore
Shore.
-> END

-> t ->
Never.
-> END
=== t
Inside.

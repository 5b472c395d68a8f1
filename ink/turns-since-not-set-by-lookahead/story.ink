Outside.
~ temp before = TURNS_SINCE(-> inn)
-> inn(before)
=== inn(before)
Before: {before}.
-> END

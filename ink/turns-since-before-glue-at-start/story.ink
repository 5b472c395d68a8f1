Since
-> inn
=== inn
~ temp t = TURNS_SINCE(-> inn)
<> {t}.
-> END

-> inn
=== inn
-> sleep(-> wake)
= wake
At the inn. -> END
=== sleep(-> then)
-> then
= wake
Wrong. -> END

-> a
=== a
= b
One. -> END
=== b
Two. -> END

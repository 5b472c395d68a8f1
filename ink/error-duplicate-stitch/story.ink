-> k
=== k
= s
One. -> END
= s
Two. -> END

-> k
=== k
One. -> END
=== k
Two. -> END

{k()}
=== k
Text. -> END

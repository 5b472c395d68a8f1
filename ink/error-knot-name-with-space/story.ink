Text.
=== two words ===
More. -> END

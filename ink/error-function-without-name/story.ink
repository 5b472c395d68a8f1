Text.
=== function ===
More.

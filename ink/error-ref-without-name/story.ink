Text.
=== function change(ref)
~ return 1

Text.
~ return

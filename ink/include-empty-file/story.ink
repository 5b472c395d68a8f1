INCLUDE notes.ink
Still here.

INCLUDE notes.ink
INCLUDE blank.ink
INCLUDE last.ink
Main.

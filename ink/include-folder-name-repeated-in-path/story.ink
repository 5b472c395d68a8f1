INCLUDE act/act/act.ink
INCLUDE act/act.ink
Main.

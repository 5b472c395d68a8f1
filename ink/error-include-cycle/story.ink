INCLUDE loop.ink
Text.

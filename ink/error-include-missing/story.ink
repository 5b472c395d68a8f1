INCLUDE absent.ink
Text.

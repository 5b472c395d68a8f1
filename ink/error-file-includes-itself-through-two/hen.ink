INCLUDE egg.ink

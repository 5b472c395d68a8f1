INCLUDE loop.ink

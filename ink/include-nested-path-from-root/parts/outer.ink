INCLUDE parts/inner.ink

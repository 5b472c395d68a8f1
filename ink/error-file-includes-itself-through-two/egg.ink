INCLUDE hen.ink

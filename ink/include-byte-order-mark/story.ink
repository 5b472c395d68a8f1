INCLUDE marked.ink
-> marked

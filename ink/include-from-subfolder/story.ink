INCLUDE ports/oslo.ink
-> oslo

VAR s = ""
- (top)
~ s = "{s}{f()}"
{top < 14:-> top}
{s ? "a":a}{s ? "b":b}{s ? "c":c}{s ? "d":d}{s ? "e":e}{s ? "f":f}{s ? "g":g}{s ? "h":h}{s ? "i":i}{s ? "j":j}{s ? "k":k}{s ? "l":l}{s ? "m":m}{s ? "n":n}
{s != "abcdefghijklmn"}
=== function f
{~a|b|c|d|e|f|g|h|i|j|k|l|m|n}

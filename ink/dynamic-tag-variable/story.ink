VAR who = "mate"
VAR take = 2
Aye. # {who}_{take}.ogg

{"harbour" has "arb"} {"harbour" hasnt "arb"} {"harbour" !? "z"}

{("a" == "a" hasnt "x") == ("a" == "a" !? "x"): same|different}

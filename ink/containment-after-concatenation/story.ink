{"ab" ? "a" + "c"} {"ab" has "a" + "c"} {"ab" !? "a" + "c"} {"ab" hasnt "a" + "c"}

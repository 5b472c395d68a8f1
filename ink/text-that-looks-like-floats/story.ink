The dial reads 2.0, then [3.0,4.0] and "x":5.0,
1.0f
{"6.0"} {"7.0f"}

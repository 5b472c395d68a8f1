VAR _a = 1
VAR _2 = 2
VAR 3_ = 3
{_a + _2 + 3_}

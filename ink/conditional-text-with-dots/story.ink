Well{true:...}
Well{false:!|.}
{true:.5 of it. Or so.}

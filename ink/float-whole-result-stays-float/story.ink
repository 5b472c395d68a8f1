~ temp one = 0.5 + 0.5
{one / 4}

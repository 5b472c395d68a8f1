VAR word = "a"
Fine.
{word - 1}

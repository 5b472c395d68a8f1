~ temp s = "gull{2 > 1:s}, {false:near|far}"
{s}

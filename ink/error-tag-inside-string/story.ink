~ temp s = "room #4"
{s}

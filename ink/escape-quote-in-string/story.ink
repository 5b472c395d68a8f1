~ temp s = "say \"aye\""
{s}

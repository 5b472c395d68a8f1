~ temp s = "sea<>side"
{s}
{s == "seaside"}

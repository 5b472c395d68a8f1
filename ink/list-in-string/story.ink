LIST Sail = (jib), (main)
~ temp s = "{Sail}"
{s == "jib, main"}
